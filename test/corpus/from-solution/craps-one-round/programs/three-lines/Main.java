import java.util.Scanner;

public class Main {
    static int roll() {
        int a = (int) (Math.random() * 6) + 1;
        int b = (int) (Math.random() * 6) + 1;
        System.out.println("Die 1: " + a);
        System.out.println("Die 2: " + b);
        System.out.println("Total: " + (a + b));
        return a + b;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int wins = 0, losses = 0;
        String go = "y";
        System.out.println("Welcome to the casino!");
        while (go.equals("y")) {
            int first = roll();
            boolean win = first == 7 || first == 11;
            if (!win && first != 2 && first != 3 && first != 12) {
                System.out.println(first + " is now your point.");
                int next = roll();
                while (next != 7 && next != first) next = roll();
                win = next == first;
            }
            if (win) { wins++; System.out.println("Congradulations, you won!"); }
            else { losses++; System.out.println("Sorry, you lost."); }
            System.out.println("Another round? (y/n)");
            go = kb.nextLine().trim();
        }
        System.out.println("Wins: " + wins + " Losses: " + losses);
    }
}
