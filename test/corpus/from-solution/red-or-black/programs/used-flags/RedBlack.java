import java.util.Scanner;

public class RedBlack {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String[] suits = {"Hearts", "Spades", "Diamonds", "Clubs"};
        String[] ranks = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
        boolean[] used = new boolean[52];
        int pts = 0;
        System.out.println("Guess the color of 10 cards.");
        for (int i = 0; i < 10; i++) {
            int n;
            do {
                n = (int) (Math.random() * 52);
            } while (used[n]);
            used[n] = true;
            char g;
            do {
                System.out.print("Guess #" + (i + 1) + " (r/b): ");
                g = kb.nextLine().charAt(0);
                if (g != 'r' && g != 'b') System.out.println("Only r or b please.");
            } while (g != 'r' && g != 'b');
            System.out.println("You picked " + (g == 'r' ? "red" : "black") + ".");
            System.out.println("It was the " + ranks[n / 4] + " of " + suits[n % 4] + "!");
            if (g == (n % 2 == 0 ? 'r' : 'b')) {
                pts++;
                System.out.println("You were right.");
            } else System.out.println("You were wrong.");
            System.out.println("Points: " + pts + "\n");
        }
        System.out.println("Out of 10 cards you got " + pts + " right.");
    }
}
