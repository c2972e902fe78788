import java.util.*;
public class Game {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        Random r = new Random();
        while (true) {
            System.out.println("Choose your weapon (rock, paper, scissors)");
            String p = k.next();
            int n = r.nextInt(3) + 1;
            if (n == 1) {
                System.out.println("I choose rock.");
                System.out.println(p.equals("rock") ? "We tie." : p.equals("paper") ? "Paper covers rock. You win." : "Rock smashes scissors. I win.");
            } else if (n == 2) {
                System.out.println("I choose paper.");
                System.out.println(p.equals("paper") ? "We tie." : p.equals("rock") ? "Paper covers rock. I win." : "Scissors cut paper. You win.");
            } else {
                System.out.println("I choose scissors.");
                System.out.println(p.equals("scissors") ? "We tie." : p.equals("rock") ? "Rock smashes scissors. You win." : "Scissors cut paper. I win.");
            }
            System.out.println("Do you want a rematch? (yes/no)");
            if (k.next().equals("no")) break;
        }
        System.out.println("Coward!");
    }
}
