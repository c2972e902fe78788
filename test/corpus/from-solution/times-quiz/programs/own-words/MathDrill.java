import java.util.Random;
import java.util.Scanner;

public class MathDrill {
    private static Scanner sc = new Scanner(System.in);
    private static Random gen = new Random();

    public static void main(String[] args) {
        System.out.println("**************************");
        System.out.println("*    SUPER MATH DRILL    *");
        System.out.println("**************************");
        System.out.println("No calculators allowed!");
        int rounds;
        boolean bad;
        do {
            System.out.println("Pick a quiz length, 1 to 6:");
            rounds = Integer.parseInt(sc.nextLine().trim());
            bad = rounds <= 0 || rounds > 6;
            if (bad) System.out.println("That length won't work, stay between 1 and 6.");
        } while (bad);

        int points = 0;
        for (int r = 1; r <= rounds; r++) {
            if (problem(r)) points++;
        }
        int grade = points * 100 / rounds;
        System.out.println();
        System.out.println("------ REPORT CARD ------");
        System.out.println("Solved:  " + points + "/" + rounds);
        System.out.println("Percent: " + grade);
        System.out.println(comment(grade));
    }

    // asks one problem, true if they solved it
    private static boolean problem(int r) {
        int left = gen.nextInt(5) + 2;
        int right = gen.nextInt(5) + 2;
        char sign = gen.nextInt(2) == 0 ? '+' : '*';
        int result = sign == '+' ? left + right : left * right;
        System.out.println();
        System.out.println("-- Problem #" + r + " --");
        System.out.print(left + " " + sign + " " + right + " = ");
        int reply = Integer.parseInt(sc.nextLine().trim());
        if (reply == result) {
            System.out.println("Yes, you nailed it!");
            return true;
        }
        System.out.println("Nope, it comes to " + result);
        return false;
    }

    private static String comment(int grade) {
        if (grade == 100) return "Flawless, you are a math wizard!";
        if (grade >= 50) return "Nicely done, almost there.";
        return "Time to study those tables some more.";
    }
}
