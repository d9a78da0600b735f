// The page's own types. Those of the routes are in api.d.ts.
type VNode = import("vue").VNode;
type Child = import("vue").VNodeChild;
type Props = import("vue").HTMLAttributes & import("vue").VNodeProps & Record<string, unknown>;

type Route = keyof Api.Routes;
type Args<R extends Route> = Api.Routes[R][0];
type Reply<R extends Route> = Api.Routes[R][1];

/** `reply` is the last that did not fail. `problems` are those of a `failure`. */
interface Query<T> {
  reply: T | null;
  failure: Api.Failure | null;
  problems: Api.Problem[];
  pending: boolean;
}
