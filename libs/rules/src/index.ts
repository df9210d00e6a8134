export * from './team/org-chart.ts';
export * from './team/solo.ts';
