import java.util.*;

public class Quiz {
    public static void main(String[] args) {
        String[] q = {"Which planet is the largest?\nA. Mars\nB. Jupiter\nC. Venus\nD. Saturn",
            "What is the capital of Canada?\nA. Toronto\nB. Vancouver\nC. Ottawa\nD. Montreal",
            "How many bits are in a byte?\nA. 8\nB. 4\nC. 16\nD. 2",
            "Which ocean is the deepest?\nA. Atlantic\nB. Indian\nC. Arctic\nD. Pacific",
            "Which metal has the symbol Fe?\nA. Lead\nB. Iron\nC. Gold\nD. Tin"};
        String[] a = {"B", "C", "A", "D", "B"};
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int score = 0;
        for (int i = 0; i < 5; i++) {
            int n = r.nextInt(5);
            System.out.println(q[n]);
            System.out.print("Answer: ");
            if (s.next().equalsIgnoreCase(a[n])) {
                System.out.println("Right!");
                score++;
            } else {
                System.out.println("Nope, the answer was " + a[n]);
            }
        }
        System.out.println("Score: " + score + " out of 5");
    }
}
