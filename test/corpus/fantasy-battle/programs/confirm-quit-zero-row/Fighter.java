public interface Fighter {
    int getDamage();
    void Damage(int damage);
    boolean isDead();
}
