import java.util.Scanner;
public class DiceLab {
    static int die() { return (int)Math.floor(Math.random() * 6 + 1); }
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int wins = 0, losses = 0, ties = 0;
        while (true) {
            System.out.println("Ready? Press enter.");
            input.nextLine();
            int a = die(), b = die(), c = die(), d = die();
            System.out.printf("\tDie\tDie\tTotal%nYou\t%d\t%d\t%d%nComp\t%d\t%d\t%d%n", a, b, a+b, c, d, c+d);
            int diff = a + b - c - d;
            if (diff > 0) { wins++; System.out.println("Round won"); }
            else if (diff < 0) { losses++; System.out.println("Round lost"); }
            else { ties++; System.out.println("Round tied"); }
            if (wins == 3 || losses == 3) break;
        }
        System.out.printf("Wins: %d Losses: %d Ties: %d%n", wins, losses, ties);
        System.out.println("Overall winner: " + (wins == 3 ? "You" : "Computer"));
    }
}
