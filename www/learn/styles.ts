import editor from '../editor/editor.css';
import exercise from '../teach/exercise.css';
import lesson from './lesson.css';
import probe from './probe.css';
import common from './workshop.css';

export const workshopStyles: string = common + lesson + probe + editor + exercise;
