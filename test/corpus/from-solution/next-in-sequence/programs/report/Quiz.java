import java.util.*;
class Question {
    int start, step;
    Question(Random r) { start = r.nextInt(1, 6); step = r.nextInt(2, 5); }
    int term(int n) { return start + n * step; }
}
public class Quiz {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int firsts = 0, seconds = 0;
        for (int i = 0; i < 5; i++) {
            Question q = new Question(r);
            System.out.printf("Complete the pattern %d -> %d -> %d -> ", q.term(0), q.term(1), q.term(2));
            if (Integer.parseInt(s.nextLine()) == q.term(3)) {
                firsts++;
                System.out.println("That is correct.");
            } else {
                System.out.print("That is wrong. HINT: step = " + q.step + "\nLast try: ");
                if (Integer.parseInt(s.nextLine()) == q.term(3)) {
                    seconds++;
                    System.out.println("That is correct.");
                } else System.out.println("That is wrong. ANSWER: " + q.term(3));
            }
        }
        int score = 2 * firsts + seconds;
        System.out.println("***** REPORT CARD *****");
        System.out.println("First try:  " + firsts);
        System.out.println("Second try: " + seconds);
        System.out.println("Score:      " + score);
        System.out.println("Status:     " + (score >= 4 ? "passed" : "needs practice"));
    }
}
