declare module "*.css";

/** A drawing, bundled as its markup. */
declare module "*.svg" {
  const markup: string;
  export default markup;
}
