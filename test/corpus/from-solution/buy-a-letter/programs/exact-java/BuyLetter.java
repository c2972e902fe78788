import java.util.*;
public class BuyLetter {
    public static void main(String[] args) {
        String[] list = {"apple","lemon","melon","peach","banana"};
        String w = list[new Random().nextInt(list.length)], used = "";
        char[] show = new char[w.length()];
        Arrays.fill(show, '_');
        Scanner in = new Scanner(System.in);
        int coins = 10; boolean win = false;
        while (!win && coins > 0) {
            System.out.print("Word:");
            for (char c : show) System.out.print(" " + c);
            System.out.print("\nCoins: " + coins + "\nLetter or word: ");
            String g = in.next();
            if (g.equals(w)) win = true;
            else if (g.length() > 1) { System.out.println("Wrong word."); coins -= 3; }
            else if (used.contains(g)) System.out.println("Already bought.");
            else {
                used += g;
                coins -= "aeiou".contains(g) ? 2 : 1;
                int n = 0;
                for (int i = 0; i < show.length; i++) if (w.charAt(i) == g.charAt(0)) { show[i] = g.charAt(0); n++; }
                System.out.println(n > 0 ? "Found " + n : "Not in the word.");
                win = new String(show).equals(w);
            }
            if (coins < 0) coins = 0;
        }
        System.out.println(win ? "You win with " + coins + " coins!" : "Out of coins.");
        System.out.println("The word was " + w + ".");
    }
}
