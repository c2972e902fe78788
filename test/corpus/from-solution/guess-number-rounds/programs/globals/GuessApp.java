import java.util.*;

public class GuessApp {
    static Scanner console = new Scanner(System.in);
    static int mystery = new Random().nextInt(50) + 1;
    static int wins = 0;
    static List<String> report = new ArrayList<>();

    public static void main(String[] args) {
        System.out.println("GUESSING GAME v1.0");
        String ans = "y";
        while (ans.equals("y")) {
            report.add(oneRound());
            System.out.print("Play again (y/n): ");
            ans = console.next();
        }
        System.out.println("Your results:");
        int n = 1;
        for (String s : report) System.out.println("  Round " + n++ + ": " + s);
        System.out.println("Won " + wins + " / " + report.size());
    }

    static String oneRound() {
        int tries = 0;
        while (tries != 6) {
            System.out.print("Number between 1 and 50: ");
            int g = console.nextInt();
            if (g < 1 || g > 50) {
                System.out.println("Error, out of range.");
                continue;
            }
            tries++;
            if (g > mystery) System.out.println("Too high.");
            else if (g < mystery) System.out.println("Too low.");
            else {
                System.out.println("Yes! You won in " + tries + " tries.");
                wins++;
                return "won, tries = " + tries;
            }
        }
        System.out.println("Out of tries! It was " + mystery + ".");
        return "lost, tries = " + tries;
    }
}
