import { Picture } from "../../art";
import { DECKS, type Deck } from "../../components";
import { t } from "../../i18n/phrases";
import { explainText } from "../explain/explain";

/** Every card and tile with its id, for those who type records. */
export const AllCards = () => (
  <section class="rules-cards">
    <h2 class="ruled">{t.rules.allCards()}</h2>
    <p class="footnote">{t.rules.allCardsLine()}</p>
    {(Object.keys(DECKS) as Deck[]).map((deck) => (
      <section key={deck}>
        <h3>{t.decks[deck]()}</h3>
        <ul>
          {DECKS[deck].map((id) => (
            <li key={id} data-explain={id}>
              <span role="img" aria-label={explainText(id)}>
                <Picture id={id} />
              </span>
              <b class="card-id">{id}</b>
            </li>
          ))}
        </ul>
      </section>
    ))}
  </section>
);
