import java.util.*;
public class Lab8 {
    static Random g = new Random();
    static void print(int n) {
        switch (n) {
            case 11: System.out.print("Jack"); break;
            case 12: System.out.print("Queen"); break;
            case 13: System.out.print("King"); break;
            case 14: System.out.print("Ace"); break;
            default: System.out.print(n);
        }
        int s = g.nextInt(4) + 1;
        System.out.println(s == 1 ? " of Clubs" : s == 2 ? " of Diamonds" : s == 3 ? " of Hearts" : " of Spades");
    }
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int chips = 3;
        String ans = "y";
        while (ans.toLowerCase().equals("y")) {
            int c1 = g.nextInt(13) + 2, c2 = g.nextInt(13) + 2;
            System.out.print("Your card is ");
            print(c1);
            System.out.print("The dealers card is ");
            print(c2);
            if (c1 == c2) System.out.println("Its a draw");
            if (c1 > c2) { System.out.println("Yours is higher, you win"); chips = chips + 1; }
            if (c1 < c2) { System.out.println("Yours is lower, you loose"); chips = chips - 1; }
            System.out.println("Chips remaning: " + chips);
            if (chips == 0) { System.out.println("No more chips, goodbye"); return; }
            System.out.print("Continue (y or n): ");
            ans = input.next();
        }
        System.out.println("You ended with " + chips + " chips, goodbye");
    }
}
