import java.util.*;
public class Stairs {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        String[] n = {"rock", "scissors", "paper"};
        int a = 0, b = 0;
        do {
            int c = r.nextInt(3);
            int p = -1;
            while (p == -1) {
                System.out.print("Your throw (r/p/s): ");
                p = "rsp".indexOf(s.next().toLowerCase().charAt(0));
                if (p == -1) System.out.println("Invalid throw.");
            }
            System.out.println("Computer throws " + n[c] + ".");
            if (p == c) System.out.println("Tie.");
            else if ((p + 1) % 3 == c) { a += p + 1; System.out.println("You climb " + (p + 1) + "."); }
            else { b += c + 1; System.out.println("Computer climbs " + (c + 1) + "."); }
            System.out.println("Steps: you " + a + ", computer " + b);
        } while (a < 6 && b < 6);
        System.out.println(a >= 6 ? "You reach the top!" : "The computer reaches the top!");
    }
}
