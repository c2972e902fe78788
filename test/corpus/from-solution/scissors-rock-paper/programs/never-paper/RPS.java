import java.util.*;

public class RPS {
    static String[] hands = {"Scissors", "Rock", "Paper"};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int p = 0, c = 0;
        System.out.println("Scissors Rock Paper - first to 3");
        while (p < 3 && c < 3) {
            System.out.print("Choose 0 (Scissors), 1 (Rock) or 2 (Paper): ");
            int user = in.nextInt();
            if (user > 2 || user < 0) {
                System.out.println("Invalid input.");
                continue;
            }
            int comp = rand.nextInt(2);
            System.out.println("Computer: " + hands[comp] + ", You: " + hands[user]);
            if (user == comp) {
                System.out.println("Draw!");
            } else if (user == (comp + 1) % 3) {
                System.out.println("You won!");
                p++;
            } else {
                System.out.println("You lost!");
                c++;
            }
            System.out.println("Score: You " + p + " Computer " + c);
        }
        System.out.println(p == 3 ? "You won the match!" : "The computer won the match!");
    }
}
