import java.util.*;
public class Caves {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int total = 0;
        System.out.println("You are in a land full of dragons.");
        while (true) {
            System.out.println("Which cave? (1 or 2)");
            int c = in.nextInt();
            if (c < 1 || c > 2) { System.out.println("There is no such cave!"); continue; }
            int friendly = r.nextBoolean() ? 1 : 2;
            if (c != friendly) System.out.println("The dragon is angry and chases you away.");
            else {
                int g = 10 + r.nextInt(41);
                total += g;
                System.out.println("The dragon is freindly and gives you " + g + " gold coins.");
            }
            System.out.println("Play again? (y/n)");
            if (in.next().equalsIgnoreCase("n")) break;
        }
        System.out.println("Total gold: " + total);
        System.out.println("Farewell!");
    }
}
