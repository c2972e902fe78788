import java.util.*;
public class Game {
    public static void main(String[] args) {
        int w = new Random().nextInt(90) + 10;
        System.out.print("Enter lotto guess: ");
        int u = new Scanner(System.in).nextInt();
        System.out.println("Lotto was " + w);
        if (u == w) System.out.println("Winner! $10,000");
        else if (u/10 == w%10 && u%10 == w/10) System.out.println("Both digits! $3,000");
        else if (u/10 == w/10 || u%10 == w%10) System.out.println("One digit! $1,000");
        else System.out.println("No luck");
    }
}
