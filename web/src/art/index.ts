export { BonusTile, CityCard, ContractCard, ContractSlip, IncomeTile } from "./cards";
export { GoalCard } from "./GoalCard";
export { Arrow, Bag, Completed, Icon, Item, itemsOf, numeral, Points } from "./icons";
export { Terrain } from "./map/Terrain";
export { Picture } from "./Picture";
export { Chip, Die, Face, Figure, Post, Socket, Who } from "./pieces";
