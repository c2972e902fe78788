import java.util.*;
public class RockPaperScissors {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        String[] names = {"Rock", "Paper", "Scissors"};
        int w = 0, l = 0, t = 0;
        System.out.println("Winning rules:\nRock vs Paper -> Paper wins\nRock vs Scissors -> Rock wins\nPaper vs Scissors -> Scissors wins");
        while (true) {
            System.out.println("Enter 1 Rock, 2 Paper, 3 Scissors (0 quits)");
            int u = sc.nextInt() - 1;
            if (u == -1) break;
            int c = r.nextInt(3);
            System.out.println("You chose " + names[u] + ", computer chose " + names[c]);
            if (u == c) { t++; System.out.println("Draw!"); }
            else if ((u + 1) % 3 == c) { l++; System.out.println("Computer wins!"); }
            else { w++; System.out.println("Player wins!"); }
        }
        System.out.println("Player wins: " + w + "\nComputer wins: " + l + "\nDraws: " + t);
        if (w > l) System.out.println("Humanity is saved.");
        else if (l > w) System.out.println("The machines are taking over...");
    }
}
