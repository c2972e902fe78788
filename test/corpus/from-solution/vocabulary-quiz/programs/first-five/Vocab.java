import java.util.*;
public class Vocab {
    public static void main(String[] args) {
        String[][] w = {{"dog", "perro"}, {"cat", "gato"}, {"house", "casa"}, {"book", "libro"}, {"water", "agua"},
            {"milk", "leche"}, {"sun", "sol"}, {"moon", "luna"}, {"table", "mesa"}, {"cheese", "queso"}};
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < 5; i++) order.add(i);
        Collections.shuffle(order);
        Scanner s = new Scanner(System.in);
        int total = 0;
        String m = "";
        for (int i : order) {
            System.out.print("Spanish for " + w[i][0] + "? ");
            if (s.next().equalsIgnoreCase(w[i][1])) System.out.println("You got it");
            else { System.out.println("No, the word was " + w[i][1]); m += " " + w[i][0]; }
            total++;
        }
        System.out.println("Your grade is " + total + "/5");
        System.out.println(m.isEmpty() ? "Nothing missed" : "Need to review:" + m);
    }
}
