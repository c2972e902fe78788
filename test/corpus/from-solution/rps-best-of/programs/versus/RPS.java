import java.util.Scanner;

public class RPS {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] opts = {"rock", "paper", "scissors"};
        System.out.println("Enter the number of wins to play to:");
        int n = Integer.parseInt(sc.nextLine().trim());
        int p = 0, c = 0;
        while (p != n && c != n) {
            System.out.println("Enter your move:");
            String a = sc.nextLine().trim();
            if (!a.equals("rock") && !a.equals("paper") && !a.equals("scissors")) {
                System.out.println("Error: move must be rock, paper or scissors");
            } else {
                String b = opts[(int) (Math.random() * 3)];
                System.out.println("Player: " + a.toUpperCase() + " vs Computer: " + b.toUpperCase());
                if (a.equals(b)) {
                    System.out.println("Tie");
                } else if (a.equals("rock") && b.equals("scissors") || a.equals("paper") && b.equals("rock")
                        || a.equals("scissors") && b.equals("paper")) {
                    p++;
                    System.out.println("Player wins the round");
                } else {
                    c++;
                    System.out.println("Computer wins the round");
                }
                System.out.println("Player " + p + " - " + c + " Computer");
            }
        }
        System.out.println("Final score: " + p + "-" + c);
        System.out.println("Match winner: " + (p > c ? "Player" : "Computer"));
    }
}
