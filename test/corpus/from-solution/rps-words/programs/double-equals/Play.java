import java.util.Scanner;
public class Play {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String more;
        do {
            System.out.print("Your move: ");
            String p = scan.nextLine();
            int n = (int)(Math.random() * 3);
            String c = n == 0 ? "rock" : n == 1 ? "paper" : "scissors";
            System.out.println("Computer move: " + c);
            if (p == c) System.out.println("Tied");
            else if (p.equals("paper") && n == 0 || p.equals("scissors") && n == 1 || p.equals("rock") && n == 2) System.out.println("You win");
            else System.out.println("Computer wins");
            System.out.print("Play again? (yes/no) ");
            more = scan.nextLine();
        } while (more == "yes");
        System.out.println("Goodbye");
    }
}
