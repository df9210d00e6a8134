import { useStage } from '../support/stage.ts';
import './bad-input.scenarios.ts';
import './board.scenarios.ts';
import './briefings.scenarios.ts';
import './messages.scenarios.ts';
import './objectives.scenarios.ts';
import './solo.scenarios.ts';
import { stage } from './stage.ts';

useStage({ env: { LAMPSON_TZ: 'Asia/Kolkata' } }, stage);
