import java.util.ArrayList;
import java.util.Scanner;

public class Game {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int r = (int) (Math.random() * 4) + 1;
        String prev = r == 1 ? "apple" : r == 2 ? "tiger" : r == 3 ? "egg" : "rabbit";
        ArrayList<String> old = new ArrayList<>();
        old.add(prev);
        System.out.println("The begining word is " + prev);
        int s1 = 0, s2 = 0, k1 = 0, k2 = 0;
        boolean one = true;
        while (k1 < 3 && k2 < 3) {
            String end = prev.substring(prev.length() - 1);
            System.out.println("Player " + (one ? 1 : 2) + " enter a word that start's with " + end);
            String w = kb.nextLine();
            String problem = !w.startsWith(end) ? "Thats the wrong letter" : old.contains(w) ? "Thats allready been used" : "";
            if (problem.isEmpty()) {
                old.add(w);
                prev = w;
                if (one) s1 += w.length(); else s2 += w.length();
                System.out.println("Word excepted");
                System.out.println("You now have " + (one ? s1 : s2) + " points");
            } else {
                if (one) k1++; else k2++;
                System.out.println(problem);
                System.out.println("You now have " + (one ? k1 : k2) + " strikes");
            }
            one = !one;
        }
        System.out.println("Player 1 got " + s1 + " and player 2 got " + s2);
        System.out.println(s1 > s2 ? "Player 1 won" : s2 > s1 ? "Player 2 won" : "Its a draw");
    }
}
