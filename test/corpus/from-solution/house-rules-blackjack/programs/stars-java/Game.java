import java.util.*;

public class Game
{
    static int[] deck = {11,2,3,4,5,6,7,8,9,10,10,10,10};
    static Scanner kb = new Scanner(System.in);

    static int card() { return deck[(int)(Math.random() * 13)]; }

    static int value(ArrayList<Integer> h)
    {
        int v = 0;
        for (int c : h) v += c;
        for (int c : h) if (c == 11 && v > 21) v -= 10;
        return v;
    }

    public static void main(String[] args)
    {
        System.out.println("*****************\n*   BLACKJACK   *\n*****************");
        ArrayList<Integer> me = new ArrayList<>(), cpu = new ArrayList<>();
        me.add(card()); cpu.add(card()); me.add(card()); cpu.add(card());
        System.out.println("The dealers up card is " + cpu.get(0));
        while (true)
        {
            System.out.println("Your score is " + value(me) + " with " + me);
            if (value(me) >= 21) break;
            System.out.println("Do you want to hit? y for yes n for no");
            if (kb.next().equalsIgnoreCase("n")) break;
            me.add(card());
        }
        if (value(me) <= 21)
            while (value(cpu) < 17) cpu.add(card());
        int a = value(me), b = value(cpu);
        System.out.println("\nYour hand   : " + me + "\nDealer hand : " + cpu);
        System.out.println("You " + a + " - " + b + " Dealer");
        if (a > 21) System.out.println("Busted!! The house wins");
        else if (b > 21) System.out.println("Dealer busted!! You win");
        else if (a > b) System.out.println("You win");
        else if (b > a) System.out.println("The house wins");
        else System.out.println("Tie game");
        System.out.println("Another round? y for yes n for no");
        if (kb.next().equalsIgnoreCase("y")) main(args);
    }
}
