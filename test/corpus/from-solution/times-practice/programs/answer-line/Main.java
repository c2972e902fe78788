import java.util.Scanner;

public class Main {
    static int digit() {
        return (int) (Math.random() * 9 + 1);
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Quiz length (1-5): ");
        int len = kb.nextInt();
        int firstTry = 0;
        for (int q = 1; q <= len; q++) {
            int f1 = digit(), f2 = digit(), reply, attempts = 0;
            do {
                System.out.println("Question " + q + " of " + len + ": " + f1 + " * " + f2);
                System.out.print("Your answer: ");
                reply = kb.nextInt();
                attempts++;
                if (reply != f1 * f2) System.out.println("Sorry, " + reply + " is incorrect.");
            } while (reply != f1 * f2);
            switch ((int) (Math.random() * 4)) {
                case 0: System.out.print("Super!"); break;
                case 1: System.out.print("Well done!"); break;
                case 2: System.out.print("That's it!"); break;
                default: System.out.print("Fantastic!");
            }
            System.out.println(" " + f1 + " * " + f2 + " = " + reply);
            if (attempts == 1) firstTry++;
        }
        System.out.println("Questions asked: " + len);
        System.out.println("Right on first try: " + firstTry);
    }
}
