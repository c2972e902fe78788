import java.util.*;

public class Lab7 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random g = new Random();
        int a = 0, b = 0, turn = 0;
        while (a != 15 && b != 15) {
            turn++;
            boolean first = turn % 2 == 1;
            System.out.println("Turn " + turn + " - Player " + (first ? 1 : 2));
            int k;
            do {
                System.out.print("Enter amount of dice: ");
                k = s.nextInt();
                if (k < 1 || k > 2) System.out.println("ERROR: must be 1 or 2");
            } while (k < 1 || k > 2);
            int d1 = g.nextInt(6) + 1;
            int d2 = g.nextInt(6) + 1;
            int total = d1;
            if (k == 2) total += d2;
            System.out.println("Roll: " + total);
            int next = (first ? a : b) + total;
            if (next > 15) System.out.println("Can't move");
            else {
                if (next == (first ? b : a)) {
                    System.out.println("Bumped the other player");
                    if (first) b = 0; else a = 0;
                }
                if (first) a = next; else b = next;
            }
            System.out.println("Player 1\tPlayer 2");
            System.out.println(a + "\t\t" + b);
        }
        System.out.println("Game over. Winner: Player " + (a == 15 ? 1 : 2));
    }
}
