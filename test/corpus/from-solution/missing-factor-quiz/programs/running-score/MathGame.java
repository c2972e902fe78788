import java.util.Scanner;
public class MathGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("===== FIND THE FACTOR =====");
        int amount;
        while (true) {
            System.out.println("How many would you like to do? (min 3, max 8)");
            amount = Integer.parseInt(sc.nextLine().trim());
            if (amount >= 3 && amount <= 8) break;
            System.out.println("Invalid ammount.");
        }
        int points = 0, correct = 0;
        for (int k = 1; k <= amount; k++) {
            int n1 = (int) (Math.random() * 8 + 2);
            int n2 = (int) (Math.random() * 4 + 2);
            System.out.println("\nQuestion " + k + " of " + amount);
            System.out.println(n1 + " times what equals " + (n1 * n2) + "?");
            if (Integer.parseInt(sc.nextLine().trim()) == n2) {
                points += 5;
                correct++;
                System.out.println("Good job! +5");
            } else {
                points--;
                System.out.println("Nope, " + n1 + " x " + n2 + " = " + (n1 * n2));
            }
            System.out.println("Points so far: " + points);
        }
        System.out.println("\nYou answered " + correct + " out of " + amount + " correctly for " + points + " points.");
        System.out.println(correct >= amount / 2.0 ? "You passed the quiz!" : "Keep on practicing!");
    }
}
