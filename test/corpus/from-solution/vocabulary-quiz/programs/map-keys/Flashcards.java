import java.util.*;
public class Flashcards {
    public static void main(String[] args) {
        Map<String, String> d = new HashMap<>();
        d.put("dog", "perro"); d.put("cat", "gato"); d.put("house", "casa"); d.put("book", "libro"); d.put("water", "agua");
        d.put("milk", "leche"); d.put("sun", "sol"); d.put("moon", "luna"); d.put("table", "mesa"); d.put("cheese", "queso");
        List<String> keys = new ArrayList<>(d.keySet()), bad = new ArrayList<>();
        Collections.shuffle(keys);
        Scanner sc = new Scanner(System.in);
        System.out.println("You will be asked 5 words. Good luck!");
        int right = 0;
        for (int i = 0; i < 5; i++) {
            String k = keys.get(i);
            System.out.println((i + 1) + ". What is the Spanish word for " + k + "?");
            String a = sc.next();
            if (a.toLowerCase().equals(d.get(k))) { right++; System.out.println("Yes, good job"); }
            else { bad.add(k); System.out.println("Sorry, " + a + " is not right. " + k + " means " + d.get(k) + "."); }
        }
        System.out.println("You answered " + right + " of 5 correctly.");
        System.out.println(bad.size() > 0 ? "You missed " + bad : "You didnt miss any!");
    }
}
