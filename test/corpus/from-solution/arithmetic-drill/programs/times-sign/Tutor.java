import java.text.DecimalFormat;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Tutor {
    static int pick(int max) {
        return ThreadLocalRandom.current().nextInt(max) + 1;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Hello! I am your math tutor.");
        int amount = 0;
        while (true) {
            System.out.print("Number of problems (max 20): ");
            amount = Integer.parseInt(kb.nextLine().trim());
            if (amount >= 1 && amount <= 20) break;
            System.out.println("I can't do " + amount + " problems. Please try again.");
        }
        System.out.println("OK, " + amount + " problems coming up.");
        int missed = 0;
        for (int q = 1; q <= amount; q++) {
            int first = pick(12), second = pick(12), kind = pick(3);
            int key = first + second;
            String text = first + " + " + second;
            if (kind == 2) {
                key = first * second;
                text = first + " x " + second;
            } else if (kind == 3 && first >= second) {
                key = first - second;
                text = first + " - " + second;
            } else if (kind == 3) {
                key = second - first;
                text = second + " - " + first;
            }
            System.out.print("\n" + q + ") " + text + " = ? ");
            int said = Integer.parseInt(kb.nextLine().trim());
            if (said != key) {
                missed++;
                System.out.println("You said " + said + ", which is wrong. It is " + key + ".");
            } else {
                System.out.println("You said " + said + ", which is correct!");
            }
        }
        int got = amount - missed;
        double grade = got * 100.0 / amount;
        System.out.println("You answered " + got + " of " + amount + " correctly.");
        System.out.println("Grade: " + new DecimalFormat("0.0").format(grade) + " percent");
        if (grade >= 80) System.out.println("Excellent!");
        else if (grade >= 50) System.out.println("Good!");
        else System.out.println("Keep practicing!");
    }
}
