import java.util.Scanner;
public class MathQuiz {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int good = 0;
        System.out.println("===== MATH QUIZ =====");
        for (int i = 1; i <= 5; i++) {
            int n1 = (int) (Math.random() * 5 + 1);
            int n2 = (int) (Math.random() * 5 + 1);
            System.out.println("Question " + i + ": " + n1 + " + " + n2 + " = ?");
            int a = s.nextInt();
            if (a == n1 + n2) { System.out.println("Thats right"); good++; }
            else System.out.println("Incorect, " + n1 + " + " + n2 + " = " + (n1 + n2));
        }
        double pct = good / 5.0 * 100;
        System.out.println("Number correct: " + good);
        System.out.println("Your grade is " + pct + "%");
        if (good < 2) System.out.println("You need more practise");
        else System.out.println("You pass!");
    }
}
