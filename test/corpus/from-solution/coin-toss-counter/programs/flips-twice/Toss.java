import java.util.Scanner;
public class Toss {
    static String flip() {
        return Math.random() < 0.5 ? "Heads" : "Tails";
    }
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int heads = 0, tails = 0, c = 0;
        while (c != 4) {
            System.out.println("Menu: 1 toss, 2 toss several, 3 totals, 4 quit");
            c = s.nextInt();
            switch (c) {
                case 1:
                    System.out.println("It is " + flip());
                    if (flip().equals("Heads")) heads++; else tails++;
                    break;
                case 2:
                    System.out.println("How many?");
                    int n = s.nextInt(), h = 0, t = 0;
                    if (n < 1) { System.out.println("Invalid amount"); break; }
                    for (int i = 0; i < n; i++) {
                        String side = flip();
                        System.out.println("It is " + side);
                        if (side.equals("Heads")) h++; else t++;
                    }
                    System.out.println("Batch had " + h + " heads and " + t + " tails");
                    heads += h; tails += t;
                    break;
                case 3: case 4:
                    System.out.println("Heads: " + heads + "\nTails: " + tails + "\nTosses: " + (heads + tails));
                    break;
                default:
                    System.out.println("Invalid choice");
            }
        }
    }
}
