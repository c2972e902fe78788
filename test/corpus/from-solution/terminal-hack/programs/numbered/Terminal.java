import java.util.Scanner;

public class Terminal {
    public static void main(String[] args) {
        String[] list = {"CRANE", "CRATE", "GRAPE", "TRACE", "BRAVE", "SLATE", "PLANT", "STONE"};
        String pw = list[(int) (Math.random() * list.length)];
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome hacker! Possible passwords:");
        for (int i = 0; i < list.length; i++) System.out.println((i + 1) + ". " + list[i]);
        int used = 0;
        while (used < 4) {
            System.out.println("You have " + (4 - used) + " attemps left");
            if (used == 3) System.out.println("Careful, this is your last chance!");
            System.out.println("Type a word:");
            String word = s.nextLine().toUpperCase();
            boolean found = false;
            for (String x : list) if (x.equals(word)) found = true;
            if (found == false) {
                System.out.println("Thats not in the list, I wont count it");
                continue;
            }
            if (word.equals(pw)) {
                System.out.println("Acess granted!!!");
                System.exit(0);
            }
            int like = 0;
            for (int i = 0; i < 5; i++) if (word.substring(i, i + 1).equals(pw.substring(i, i + 1))) like++;
            System.out.println("Acess denied");
            System.out.println("Your likeness score is " + like);
            used++;
        }
        System.out.println("The terminal is now locked");
        System.out.println("The correct password is " + pw);
    }
}
