import java.util.Scanner;

public class TravelCard {
    static Scanner s = new Scanner(System.in);
    static double bal = 5, out = 0;
    static int count = 0;

    static int ask(String q) {
        System.out.print(q);
        return Integer.parseInt(s.nextLine().trim());
    }

    static void show() { System.out.printf("There is %.2f dollars on the card%n", bal); }

    public static void main(String[] args) {
        while (true) {
            int c = ask("Press 1 to top up\nPress 2 to ride\nPress 3 for balence\nPress 4 to quit\n");
            if (c == 4) break;
            if (c == 1) {
                int d = ask("How many dollars: ");
                if (d > 20) System.out.println("Thats too much");
                else if (d < 1) System.out.println("Thats too little");
                else { bal += d; show(); }
            } else if (c == 2) {
                double f = ask("How many zones: ") * 0.75 + 1.5;
                if (bal - f < 0) System.out.println("You cant ride, not enough money");
                else {
                    bal -= f;
                    out += f;
                    count++;
                    System.out.printf("The fare is %.2f dollars%n", f);
                    show();
                }
            } else if (c == 3) show();
            else System.out.println("Invalid input");
        }
        System.out.printf("You spent %.2f dollars on %d rides%n", out, count);
    }
}
