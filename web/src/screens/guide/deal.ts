/**
 * The guided game's deal and first roll. The stages work whatever the rival does: Berke pays no fees,
 * he reaches Alexandria first, and its bonus is the sixth die that the four stages need.
 */
export const GUIDED_RECORD = `marco-polo 1
players 2
characters berke carpini
incomes ormuz=I1 adana=I2 anxi=I3 kochi=I4 kashgar=I5 xian=I6
tiles alexandria=T9 moscow=T4 samarcanda=T5 karachi=T6 karakorum=T7 lan-zhou=T2 sumatra=T3
cards alexandria=K1 moscow=K14 samarcanda=K2 karachi=K23 karakorum=K9 lan-zhou=K17 sumatra=K7,K20,K4
pile 1 C3 C5 C6 C8 C21 C25
pile 2 C1 C13 C16 C28 C9 C36
pile 3 C31 C14 C2 C35 C22 C33
pile 4 C11 C15 C7 C4 C23 C38
pile 5 C30 C26 C24 C10 C17 C20
special C19 C12 C18 C34 C32 C29 C27 C37
starting S3 S5
goals 1 G1 G11
goals 2 G5 G10
1 roll 2 3 4 4 5
`;

/** Whether a record, as the server writes it, has that deal and roll. */
export const isGuided = (record: string) => GUIDED_RECORD.split("\n").every((line) => record.includes(line));

export const CITY = "alexandria";
export const CARD = "K1";
export const CONTRACT = "S3";
