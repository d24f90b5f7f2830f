<script lang="ts" module>
  const SHAPES = {
    start: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
    scenario: "M4 6l5-2 6 2 5-2v14l-5 2-6-2-5 2zM9 4v14M15 6v14",
    answer: "M4 4v16h16M7 8h4v4h4v4h5",
    table: "M5 5h14v14H5zM9 9h.01M15 9h.01M9 15h.01M15 15h.01",
    tuning: "M4 7h16M4 17h16M9 4v6M15 14v6",
    odds: "M6 18L18 6M7 5a2 2 0 100 4 2 2 0 000-4M17 15a2 2 0 100 4 2 2 0 000-4",
    undo: "M9 6L4 11l5 5M4 11h11a4 4 0 010 8h-2",
    redo: "M15 6l5 5-5 5M20 11H9a4 4 0 000 8h2",
    link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
    save: "M12 4v11M7 11l5 5 5-5M5 20h14",
    remove: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
    up: "M12 19V5M6 11l6-6 6 6",
    theme: "M20 14A8 8 0 0110 4a8 8 0 1010 10z",
  };
  export type Shape = keyof typeof SHAPES;
</script>

<script lang="ts">
  const { shape }: { shape: Shape } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={SHAPES[shape]} /></svg>

<style>
  svg {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
