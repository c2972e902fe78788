import java.util.Scanner;
class Die { int face; void roll() { face = (int)(Math.random() * 6) + 1; } }
public class DiceGame {
    public static void main(String[] args) {
        Die[] d = {new Die(), new Die(), new Die()};
        System.out.println("Welcome to Bunco. How many rounds would you like?");
        int rounds = new Scanner(System.in).nextInt(), game = 0, count = 0;
        for (int t = 1; t <= rounds; t++) {
            System.out.println("\nStarting round " + t);
            int sub = 0;
            while (true) {
                int m = 0;
                for (Die x : d) { x.roll(); if (x.face == t) m++; }
                count++;
                System.out.println("Die 1: " + d[0].face + "  Die 2: " + d[1].face + "  Die 3: " + d[2].face);
                if (m == 3) { m = 21; System.out.println("BUNCO"); }
                else if (d[0].face == d[1].face && d[1].face == d[2].face) { m = 5; System.out.println("Three of a kind"); }
                if (m == 0) { System.out.println("No points, round over."); break; }
                System.out.println("You scored " + m);
                sub += m;
            }
            game += sub;
            System.out.println("Points this round: " + sub);
        }
        System.out.println("\nYou rolled " + count + " times\nYour final score is " + game);
    }
}
