import java.util.Scanner;
public class MathQuiz {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int level;
        do {
            System.out.println("1) Easy\n2) Medium\n3) Hard");
            System.out.print("Select: ");
            level = sc.nextInt();
        } while (level < 1 || level > 3);
        int min = level == 1 ? 0 : level == 2 ? 10 : 100;
        int max = (int) Math.pow(10, level) - 1;
        int score = 0;
        for (int i = 1; i <= 10; i++) {
            int a = min + (int) (Math.random() * (max - min + 1));
            int b = min + (int) (Math.random() * (max - min + 1));
            System.out.println(i + ". " + a + " + " + b + " = ?");
            for (int left = 2; left >= 0; left--) {
                System.out.print("Your answer: ");
                if (sc.nextInt() == a + b) {
                    System.out.println("Correct!");
                    score++;
                    break;
                } else if (left > 0) System.out.println("Incorrect, " + left + " tries left.");
                else System.out.println("Incorrect. The correct answer was " + (a + b) + ".");
            }
        }
        System.out.println("You scored " + score + " out of 10.");
    }
}
