import java.util.*;
public class Quiz {
    public static void main(String[] args) {
        String[] en = {"dog", "cat", "house", "book", "water", "milk", "sun", "moon", "table", "cheese"};
        String[] es = {"perro", "gato", "casa", "libro", "agua", "leche", "sol", "luna", "mesa", "queso"};
        boolean[] used = new boolean[10];
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        ArrayList<String> missed = new ArrayList<>();
        System.out.println("Spanish Quiz");
        for (int q = 0; q < 5; q++) {
            int i = r.nextInt(10);
            while (used[i]) i = r.nextInt(10);
            used[i] = true;
            System.out.print("Translate " + en[i] + ": ");
            if (in.nextLine().equalsIgnoreCase(es[i])) System.out.println("Correct!");
            else { System.out.println("Wrong. The answer is " + es[i]); missed.add(en[i]); }
        }
        System.out.println("Score: " + (5 - missed.size()) + " out of 5");
        if (missed.isEmpty()) System.out.println("No missed words.");
        else System.out.println("Missed words: " + String.join(", ", missed));
    }
}
