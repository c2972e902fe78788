import java.util.Scanner;

public class MathQuiz {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("=== MATH QUIZ ===\n1) Easy\n2) Medium\n3) Hard");
        System.out.print("Your choice: ");
        int lv = kb.nextInt();
        while (lv != 1 && lv != 2 && lv != 3) {
            System.out.print("Not an option. Your choice: ");
            lv = kb.nextInt();
        }
        int min = 0, span = 10, correct = 0;
        if (lv == 2) { min = 10; span = 90; }
        if (lv == 3) { min = 100; span = 900; }
        for (int q = 1; q <= 10; q++) {
            int n1 = (int) (Math.random() * span) + min;
            int n2 = (int) (Math.random() * span) + min;
            System.out.println("\nQuestion " + q + " of 10");
            for (int left = 2; left >= 0; left--) {
                System.out.print(n1 + " + " + n2 + " = ");
                if (kb.nextInt() == n1 + n2) {
                    System.out.println("Good job!");
                    correct++;
                    break;
                } else if (left > 0) {
                    System.out.println("Incorect, " + left + " tries left");
                } else {
                    System.out.println("Incorect. The right answer was " + (n1 + n2));
                }
            }
        }
        System.out.println("\nYou answered " + correct + " out of 10 correctly (" + correct * 10 + "%)");
    }
}
