import java.util.*;
public class RPS {
    enum Move { ROCK, PAPER, SCISSORS }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int win = 0, loss = 0, tie = 0;
        while (true) {
            System.out.println("\n== Round " + (win + loss + tie + 1) + " ==");
            System.out.print("[1] Rock\n[2] Paper\n[3] Scissors\n[0] Exit\n>> ");
            int n = kb.nextInt();
            if (n == 0) break;
            if (n < 0 || n > 3) { System.out.println("Invalid move"); continue; }
            Move p = Move.values()[n - 1], c = Move.values()[new Random().nextInt(3)];
            System.out.println("CPU: " + c + "\nYOU: " + p);
            int diff = p.ordinal() - c.ordinal();
            if (diff == 0) { tie++; System.out.println("TIE"); }
            else if (diff == 1 || diff == -2) { win++; System.out.println("YOU WON"); }
            else { loss++; System.out.println("YOU LOST"); }
            System.out.println("Score: you " + win + " - " + loss + " cpu");
        }
        System.out.printf("%d wins, %d losses, %d ties%n", win, loss, tie);
    }
}
