import java.util.Random;
import java.util.Scanner;

public class Arithmetic {
    public static void main(String[] args) {
        Random rng = new Random();
        Scanner reader = new Scanner(System.in);
        System.out.println("Let's do some math!");
        int max = -1;
        boolean valid = false;
        while (!valid) {
            System.out.print("Questions (1-20)? ");
            max = reader.nextInt();
            valid = max >= 1 && max <= 20;
            if (!valid) System.out.println("Not valid.");
        }
        int asked = 0, points = 0;
        while (asked < max) {
            asked++;
            int op = rng.nextInt(1, 3);
            int p = 1 + rng.nextInt(12);
            int q = 1 + rng.nextInt(12);
            String sym = op == 1 ? "+" : op == 2 ? "-" : "*";
            int solution = op == 1 ? p + q : op == 2 ? p - q : p * q;
            System.out.print("Problem " + asked + ": " + p + " " + sym + " " + q + " = ");
            if (reader.nextInt() == solution) {
                points++;
                System.out.println("Correct!");
            } else {
                System.out.println("Wrong!");
            }
        }
        double avg = points * 100.0 / max;
        System.out.println(points + " out of " + max + " correct (" + Math.round(avg * 10) / 10.0 + "%)");
        if (avg >= 80) System.out.println("Excellent");
        else if (avg >= 50) System.out.println("Good");
        else System.out.println("Keep practicing");
    }
}
