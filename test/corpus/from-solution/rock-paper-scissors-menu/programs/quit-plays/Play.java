import java.util.*;
public class Play {
    static void stats(int wins, int losses, int ties) {
        System.out.println("Your wins: " + wins + "\nYour losses: " + losses + "\nTies: " + ties);
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] n = {"Rock", "Paper", "Scissors"};
        int cpuScore = 0, myScore = 0, ties = 0, x;
        do {
            System.out.print("1.Rock 2.Paper 3.Scissors 0.Quit\nChoice: ");
            x = sc.nextInt();
            int y = new Random().nextInt(3) + 1;
            System.out.println("Computer plays " + n[y - 1]);
            if (x == y) { ties++; System.out.println("It's a draw"); }
            else if (x == y % 3 + 1) { myScore++; System.out.println("You win this one"); }
            else { cpuScore++; System.out.println("You lose this one"); }
        } while (x != 0);
        stats(cpuScore, myScore, ties);
    }
}
