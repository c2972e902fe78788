import java.util.Scanner;
public class RPS {
    static int worth(String h) {
        if (h.equals("ROCK")) return 1;
        if (h.equals("PAPER")) return 3;
        return 2;
    }
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int player = 0, computer = 0;
        System.out.println("Welcome to Stair Climber!");
        while (player < 6 && computer < 6) {
            System.out.println("Enter R for rock, P for paper or S for scisors");
            String t = scan.nextLine().trim(), p, c;
            if (t.equalsIgnoreCase("r")) p = "ROCK";
            else if (t.equalsIgnoreCase("p")) p = "PAPER";
            else if (t.equalsIgnoreCase("s")) p = "SCISSORS";
            else { System.out.println(t + " is not a vaild move"); continue; }
            double d = Math.random();
            if (d < 1.0 / 3) c = "ROCK"; else if (d < 2.0 / 3) c = "PAPER"; else c = "SCISSORS";
            System.out.println("1... 2... 3... shoot!");
            System.out.println("Computer plays " + c);
            if (p.equals(c)) System.out.println("Tie round");
            else if (worth(p) % 3 + 1 == worth(c)) {
                player += worth(p);
                System.out.println("You win this round and move " + worth(p) + " step(s)");
            } else {
                computer += worth(c);
                System.out.println("You loose this round, computer moves " + worth(c) + " step(s)");
            }
            System.out.println("Computer is on step " + computer + " and you are on step " + player);
        }
        if (player >= 6) System.out.println("Congrats, you made it to the top!");
        else System.out.println("Sorry, the computer made it to the top.");
    }
}
