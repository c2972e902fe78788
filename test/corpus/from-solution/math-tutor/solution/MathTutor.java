import java.util.Random;
import java.util.Scanner;

public class MathTutor {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int solved = 0, asked = 0;
        while (true) {
            System.out.println("1) Addition  2) Subtraction  3) Multiplication  4) Quit");
            System.out.print("Choice: ");
            int choice = in.nextInt();
            if (choice == 4) break;
            if (choice < 1 || choice > 4) continue;
            int a = random.nextInt(10) + 1;
            int b = random.nextInt(10) + 1;
            if (choice == 2 && a < b) {
                int temp = a;
                a = b;
                b = temp;
            }
            char sign = "+-*".charAt(choice - 1);
            int answer = choice == 1 ? a + b : choice == 2 ? a - b : a * b;
            asked++;
            for (int attempt = 1; attempt <= 3; attempt++) {
                System.out.print("What is " + a + " " + sign + " " + b + "? ");
                if (in.nextInt() == answer) {
                    System.out.println("Correct!");
                    solved++;
                    break;
                }
                if (attempt < 3) System.out.println("Wrong, try again.");
                else System.out.println("Sorry, the answer is " + answer + ".");
            }
        }
        System.out.println("You solved " + solved + " of " + asked + " problems.");
    }
}
