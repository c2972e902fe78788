import java.util.Scanner;
public class Drill {
    static Scanner sc = new Scanner(System.in);
    static int check(String q, int a) {
        for (int i = 3; i > 0; i--) {
            System.out.print("What's " + q + "? ");
            if (sc.nextInt() == a) { System.out.println("Correct!!"); return 1; }
            if (i > 1) System.out.println("Incorrect. Try again.");
        }
        System.out.println("No more tries, it is " + a);
        return 0;
    }
    public static void main(String[] args) {
        int points = 0, rounds = 0;
        while (true) {
            System.out.print("1: Addition\n2: Subtraction\n3: Multiplication\n4: Quit\nSelection: ");
            int s = sc.nextInt();
            if (s == 4) break;
            int x = (int) (Math.random() * 10 + 1), y = (int) (Math.random() * 10 + 1);
            if (s == 1) points += check(x + " + " + y, x + y);
            else if (s == 2) points += check(x + " - " + y, x - y);
            else points += check(x + " * " + y, x * y);
            rounds++;
        }
        System.out.println("You solved " + points + " problems out of " + rounds);
    }
}
