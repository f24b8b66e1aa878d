// What the build supplies: see pbem/board/toolchain.

declare module "this-build" {
  const build: {
    name: string;
    titles: { name: string; heading: string }[];
    phrases: Record<string, Phrases>;
    sizes: Record<string, number>;
  };
  export default build;
}
declare module "settled-primitives";
declare module "@noble/*";
declare module "@panva/hpke-noble";
declare module "hpke";
declare module "idb-keyval";
declare module "nanotar";

interface Build {
  name: string;
  files: Record<string, string>;
}
