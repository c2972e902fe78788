import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("RULES: rock beats scissors, scissors beats paper, paper beats rock");
        String again = "yes";
        while (again.equalsIgnoreCase("yes")) {
            double d = Math.random();
            String c = d < 1.0/3 ? "paper" : d < 2.0/3 ? "rock" : "scissors";
            System.out.println("Make your move:");
            String u = s.nextLine();
            System.out.println("You picked " + u + " and the computer picked " + c);
            if (u.equals(c)) System.out.println("Draw!");
            else if (u.equals("rock") && c.equals("scissors") || u.equals("paper") && c.equals("rock") || u.equals("scissors") && c.equals("paper")) System.out.println("You won!");
            else System.out.println("Computer won!");
            System.out.println("Again? yes/no");
            again = s.nextLine();
        }
    }
}
