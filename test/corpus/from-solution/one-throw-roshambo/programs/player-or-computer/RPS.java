import java.util.Scanner;
public class RPS {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Rock, paper, scissors, shoot!");
        String p = scan.nextLine();
        if (!(p.equals("rock") || p.equals("paper") || p.equals("scissors"))) {
            System.out.println(p + " is not an option");
            return;
        }
        double r = Math.random();
        String c;
        if (r < 1.0/3) c = "rock";
        else if (r < 2.0/3) c = "paper";
        else c = "scissors";
        System.out.println("Computer: " + c);
        if (p.equals(c))
            System.out.println("Tie game");
        else if (p.equals("rock") && c.equals("scissors") || p.equals("paper") && c.equals("rock") || p.equals("scissors") && c.equals("paper"))
            System.out.println("Player wins");
        else
            System.out.println("Computer wins");
    }
}
