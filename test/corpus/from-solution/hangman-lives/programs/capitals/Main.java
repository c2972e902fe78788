import java.util.*;

public class Main {
    static String hide(String w, List<String> known) {
        String out = "";
        for (String s : w.split("")) out += (known.contains(s) ? s : "_") + " ";
        return out;
    }

    public static void main(String[] args) {
        String[] bank = {"APPLE", "BANANA", "LETTER", "PLANET", "STONE", "TRAIN"};
        String w = bank[(int) (Math.random() * bank.length)];
        List<String> known = new ArrayList<>();
        Scanner sc = new Scanner(System.in);
        int life = 6;
        System.out.println("*************\n*  HANGMAN  *\n*************");
        do {
            System.out.println("Lives: " + life + "/6");
            System.out.println("Current progress: " + hide(w, known));
            System.out.println("Please enter a character");
            String s = sc.nextLine().trim().toUpperCase();
            if (known.contains(s)) System.out.println("Letter was allready entered.");
            else {
                known.add(s);
                if (w.contains(s)) System.out.println("Correct!");
                else { System.out.println("Wrong! You lose a life."); life--; }
            }
        } while (life > 0 && hide(w, known).contains("_"));
        if (life > 0) System.out.println("You survived and won! The secret word is " + w);
        else System.out.println("You died. The secret word is " + w);
    }
}
