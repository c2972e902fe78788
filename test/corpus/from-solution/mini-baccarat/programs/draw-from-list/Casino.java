import java.util.ArrayList;
import java.util.Scanner;

public class Casino {
    static ArrayList<Integer> deck = new ArrayList<>();
    static String[] text = new String[2];
    static int[] val = new int[2];

    static void give(int who) {
        int c = deck.remove((int) (Math.random() * deck.size()));
        int rank = c / 4 + 1;
        String n = rank == 1 ? "Ace" : rank == 11 ? "Jack" : rank == 12 ? "Queen" : rank == 13 ? "King" : "" + rank;
        text[who] += "[" + n + " of " + new String[] {"Spades", "Clubs", "Hearts", "Diamonds"}[c % 4] + "] ";
        if (rank < 10) val[who] = (val[who] + rank) % 10;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int chips = 100;
        for (int i = 0; i < 5; i++) {
            System.out.println("Who do you think will win, p or b");
            boolean onPlayer = kb.nextLine().equals("p");
            deck.clear();
            for (int c = 0; c < 52; c++) deck.add(c);
            text[0] = text[1] = "";
            val[0] = val[1] = 0;
            give(0); give(0); give(1); give(1);
            if (val[0] < 8 && val[1] < 8) {
                if (val[0] <= 5) give(0);
                if (val[1] <= 5) give(1);
            }
            System.out.println("Players cards " + text[0] + "total " + val[0]);
            System.out.println("Bankers cards " + text[1] + "total " + val[1]);
            if (val[0] == val[1]) System.out.println("Its a tie");
            else {
                System.out.println(val[0] > val[1] ? "The player won" : "The banker won");
                if (onPlayer == val[0] > val[1]) chips += 10;
                else chips -= 10;
            }
            System.out.println("Your curent chips are " + chips);
        }
        System.out.println("Game over, you ended with " + chips);
    }
}
