import java.util.Scanner;
public class Roshambo {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String[] words = {"rock", "paper", "scissors"};
        int won = 0, lost = 0, tied = 0;
        System.out.println("Lets play Roshambo!");
        while (true) {
            System.out.println("Pick 1 (rock), 2 (paper), 3 (scissors) or 0 (quit)");
            int player = input.nextInt();
            if (player == 0) break;
            int ai = 1 + (int) (Math.random() * 3);
            System.out.println("The computer picked " + words[ai - 1]);
            if (player > ai) { won++; System.out.println("You beat the computer!"); }
            else if (player < ai) { lost++; System.out.println("The computer beat you!"); }
            else { tied++; System.out.println("You tied."); }
        }
        System.out.println("Won: " + won + "\nLost: " + lost + "\nTied: " + tied);
    }
}
